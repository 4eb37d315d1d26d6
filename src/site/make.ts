// `npm run html [-- FOLDER]`: makes a static site from the originals. Other files there are left be.
import "../node/warnings";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RockloopError } from "../error";
import { buildIfStale } from "../node/built";
import { reportFailure } from "../node/failure";
import { DIST, HOME } from "../node/home";
import { ORIGINALS } from "../node/originals";
import { bundle } from "../tools/bundle";
import { readNotebook } from "../tools/run-notebook";
import { Article, articleOf } from "./article";
import { Contents, documentOf } from "./document";
import { EDITOR_FILE, EDITOR_NAME } from "./page/workbook";
import { indexPage, notebookPage } from "./pages";

async function main(folder: string = join("notebooks", "html")): Promise<void> {
  buildIfStale();
  const articles: Article[] = [];
  for (const file of ORIGINALS)
    try {
      articles.push(await articleOf(file, readNotebook(join(HOME, file))));
    } catch (error) {
      throw new RockloopError("setup", `${file} cannot be exported: ${(error as Error).message}`);
    }
  const live = readFileSync(join(DIST, "live.js"), "utf8");
  const reading = bundle({ entryPoints: ["src/site/page/reading.ts"] });
  const writing = bundle({ entryPoints: ["src/site/page/writing.ts"] });
  const editor = bundle({ entryPoints: ["src/site/page/editor.ts"], globalName: EDITOR_NAME });

  const write = (file: string, contents: Contents): void => {
    writeFileSync(join(folder, file), documentOf(contents));
    console.log(join(folder, file));
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, EDITOR_FILE), editor);
  write("index.html", { ...indexPage(articles), scripts: [live] });
  for (const article of articles)
    write(article.file, {
      ...notebookPage(article, articles),
      scripts: article.book ? [article.book.notebook ? writing : reading, live] : [live],
    });
}

main(process.argv[2]).catch(reportFailure);
