export { buildIfStale as setup } from "../src/common/node/built";
