// Transports reach the index only through commands, and they fetch attachments under its limits.
export { download } from "../rules-index/sources/download.js";
