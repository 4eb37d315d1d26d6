// `npm run html [-- FOLDER]`: makes a static site from the originals. Other files there are left be.
import "../common/node/warnings";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RockloopError } from "../common/error";
import { buildIfStale } from "../common/node/built";
import { reportFailure } from "../common/node/failure";
import { HOME } from "../common/node/home";
import { ORIGINALS } from "../common/node/originals";
import { liveScript } from "../notebook/embed";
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
  const reading = bundle({ entryPoints: ["src/site/page/reading.ts"] });
  const writing = bundle({ entryPoints: ["src/site/page/writing.ts"] });
  const editor = bundle({ entryPoints: ["src/site/page/editor.ts"], globalName: EDITOR_NAME });

  const write = (file: string, contents: Contents): void => {
    writeFileSync(join(folder, file), documentOf(contents));
    console.log(join(folder, file));
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, EDITOR_FILE), editor);
  write("index.html", { ...indexPage(articles), scripts: [liveScript()] });
  for (const article of articles) {
    const { book, live } = article;
    const scripts = book ? [book.notebook ? writing : reading] : [];
    if (live) scripts.push(liveScript(live));
    write(article.file, { ...notebookPage(article, articles), scripts });
  }
}

main(process.argv[2]).catch(reportFailure);
