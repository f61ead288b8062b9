export { everydayRate } from "../../base/everyday.js";
