// The script of a page that is mainly read.
import { Page } from "./page";

new Page();
