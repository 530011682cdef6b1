export { default } from "../../src/server.ts";
