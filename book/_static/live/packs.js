// Opens the packs in which Python's libraries come. booksite/packs.py makes them.

import manifest from "../runtime/manifest.js";
import { addressOf } from "./downloads.js";

/** A pack's content, from the Response that brings it. */
export async function gunzip(response) {
  const content = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await content.arrayBuffer());
}

/** Write a pack's files to Python's file system, and give their paths. */
export function unpack(content, FS) {
  let start = content.indexOf(10) + 1;
  const lengths = JSON.parse(new TextDecoder().decode(content.subarray(0, start)));
  for (const folder of new Set(Object.keys(lengths).map((path) => path.replace(/\/[^/]*$/, "")))) FS.mkdirTree(folder);
  for (const [path, length] of Object.entries(lengths)) {
    FS.writeFile(path, content.subarray(start, start + length), { canOwn: true });
    start += length;
  }
  return Object.keys(lengths);
}

/** The packs that are not installed yet, as worker/packs.py sees them. */
export class OnDemand {
  constructor(FS, installed, report) {
    this.FS = FS;
    this.report = report;
    this.installed = new Set(installed);
    this.packOf = new Map(
      Object.entries(manifest.modules).flatMap(([pack, names]) => names.split(" ").map((name) => [name, pack])),
    );
  }

  holding(module) {
    const pack = this.packOf.get(module);
    return this.installed.has(pack) ? undefined : pack;
  }

  /** A pack's bytes, or none. An `import` statement cannot await, but a worker is allowed to block. */
  fetch(pack) {
    this.report({ state: "loading", label: pack.replace(/-(more|rest)$/, "").replace(/standard|book/, "Python") });
    const request = new XMLHttpRequest();
    request.open("GET", addressOf(pack), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      return new Uint8Array();
    }
    return new Uint8Array(request.response);
  }

  install(pack, content) {
    unpack(content.toJs(), this.FS);
    this.installed.add(pack);
  }
}
