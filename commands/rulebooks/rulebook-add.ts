import { z } from "zod";
import { shortened } from "../../base/phrasing.js";
import type { ParsedDocument } from "../../rules-index/document.js";
import { parseUploadIsolated } from "../../rules-index/isolated/parse-isolated.js";
import { checkCount, checkSize, LIMITS } from "../../rules-index/limits.js";
import { type Edition, editionsOnShow, visibleEditions } from "../../rules-index/store/editions.js";
import { DRAFT_HOURS, dropLapsedDrafts } from "../../rules-index/store/manage.js";
import { checkQuota, SERVER_QUOTA } from "../../rules-index/store/quota.js";
import { saveDraft } from "../../rules-index/store/save.js";
import type { App } from "../app.js";
import { defineCommand } from "../framework/command.js";
import { uploadOption } from "../framework/options.js";
import { button, call, heading, line, type Paragraph, small } from "../framework/view.js";
import { suggestGames } from "../game-in-play.js";
import { nameOf } from "../lookup/section-text.js";
import { changeSummary } from "./change-text.js";
import { reportParagraphs, skippedParagraphs } from "./import-report.js";
import { shelvingOptions, suggestDocuments } from "./options.js";
import { planEditions } from "./shelving.js";

const OUTLINE_LENGTH = 12;

function outlineOf({ sections }: ParsedDocument): string[] {
  const top = sections.filter(({ parent }) => parent === null);
  // Under a title or a few parts, the chapters are one level down.
  const shown =
    top.length < 5 ? sections.filter(({ parent }) => parent === null || sections[parent]?.parent === null) : top;
  return shown.map((section) =>
    shortened(
      section.title ? nameOf(section) : `${section.numbered ? section.address : ""} ${section.text}`.trim(),
      50,
    ),
  );
}

async function previewOf(app: App, serverId: string, draft: Edition, parsed: ParsedDocument): Promise<Paragraph[]> {
  const current = editionsOnShow(app.database, draft.game, serverId).find(
    ({ name, bundled }) => !bundled && name === draft.name,
  );
  const changes = current && (await app.library.history.changes(current, draft));
  const outline = outlineOf(parsed);
  const more = outline.length > OUTLINE_LENGTH ? [`and ${outline.length - OUTLINE_LENGTH} more`] : [];
  return [
    heading(`${draft.title} (${draft.label})`),
    ...(changes ? [line(`Takes the place of ${current.label}: ${changeSummary(changes)}.`)] : []),
    ...reportParagraphs(parsed),
    small([...outline.slice(0, OUTLINE_LENGTH), ...more].join("\n")),
  ];
}

export default defineCommand({
  name: "rulebook add",
  summary: "Upload a rulebook for this server, and see a preview before it goes live",
  input: z.object({
    file: uploadOption.describe("A PDF, Word, text, Markdown or HTML file, or a zip archive"),
    ...shelvingOptions,
  }),
  access: "admin",
  effect: "change",
  private: true,
  slow: true,
  suggest: { game: suggestGames, document: suggestDocuments },
  async run({ file, game: typedGame, prefix, edition, document }, { app, caller }) {
    const { database } = app;
    const owner = caller.serverId as string;
    const game = app.library.gameToFill(typedGame, owner);
    checkSize(file.name, file.size, LIMITS.uploadBytes);
    dropLapsedDrafts(database);
    checkQuota(database, owner, file.size);
    const { documents, skipped } = await parseUploadIsolated(
      { name: file.name, bytes: await file.read(LIMITS.uploadBytes) },
      { prefix },
    );
    checkCount(
      file.name,
      documents.flatMap(({ parsed }) => parsed.sections).length,
      SERVER_QUOTA.sectionsInUpload,
      "sections",
    );
    const planned = planEditions(
      app,
      { owner, game, edition, document },
      documents.map((read) => ({ ...read, prefix })),
    );
    const ids = database.transaction(() => {
      const saved = planned.map((draft) => saveDraft(database, draft));
      checkQuota(database, owner);
      return saved;
    });
    const stored = visibleEditions(database, owner, game.id);
    const read = documents.map(({ parsed }, i) => ({
      parsed,
      draft: stored.find(({ id }) => id === ids[i]) as Edition,
    }));
    const previews = await Promise.all(read.map(({ draft, parsed }) => previewOf(app, owner, draft, parsed)));
    const drafts = ids.join(",");
    const described = read.map(({ draft: { name, title, label }, parsed }) => ({
      ...{ name, title, edition: label },
      ...{ sections: parsed.sections.length, outline: outlineOf(parsed), report: parsed.report },
    }));
    return {
      result: { game: game.id, drafts, documents: described, skipped },
      view: {
        title: `Preview for ${game.name}`,
        body: [...previews.flat(), ...skippedParagraphs(skipped)],
        footer: `Nothing is live until you publish it, and then only on this server. The preview lasts ${DRAFT_HOURS} hours.`,
        controls: [
          button("Publish", call("rulebook publish", { drafts }), { emphasis: "primary" }),
          button("Cancel", call("rulebook cancel", { drafts })),
        ],
      },
    };
  },
});
