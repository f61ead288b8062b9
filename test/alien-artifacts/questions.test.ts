import { judge } from "../../adjudicator/alien-artifacts/judge.js";
import { itAnswers, itIsNotMisled, readQuestions } from "../support/rulings.js";

const questions = readQuestions(new URL("questions.txt", import.meta.url));

itAnswers(judge, questions);
itIsNotMisled(judge, questions);
