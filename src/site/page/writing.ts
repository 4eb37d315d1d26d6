// The script of a page that is mainly written in. It also counts the steps, and offers a download.
import { download } from "./download";
import { find, findAll } from "./find";
import { Page } from "./page";

const { workbook, form } = new Page((tasks) => {
  const done = new Set(tasks.filter((task) => task.isDone).map(({ element }) => element.id));
  for (const link of findAll("#steps a"))
    find("span", link).hidden = !done.has(link.dataset.task ?? "");
  for (const count of findAll(".count")) count.textContent = `${done.size}`;
});

for (const button of findAll(".download"))
  button.onclick = () => {
    const status = find("[role=status]", button.parentElement ?? document);
    status.textContent = download(workbook, form.parameters);
  };
