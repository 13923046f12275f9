// The site's build puts the idb library beside this file, as idb.js.
export * from "idb";
