export { buildIfStale as setup } from "../src/node/built";
