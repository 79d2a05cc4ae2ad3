// The JSON API. Whatever people type goes in a POST body, never in an address.

export class Fault extends Error {
  constructor(message, matches = []) {
    super(message);
    this.matches = matches;
  }
}

export const get = async (path, ids = {}) =>
  (await send(`${path}?${new URLSearchParams(ids)}`)).json();

export async function post(path, body) {
  const reply = await send(path, body);
  return reply.status === 204 ? null : reply.json();
}

/** Save a listing as a sheet. */
export async function download(path, body, filename) {
  const sheet = await (await send(`${path}?format=csv`, body)).blob();
  const href = URL.createObjectURL(sheet);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function send(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : {};
  const reply = await fetch(`api/${path}`, options).catch(() => {
    throw new Fault("The server does not answer. Is `graphrec serve` still running?");
  });
  if (reply.ok) return reply;
  if (reply.status === 401) throw new Fault("You are no longer signed in. Reload the page.");
  if (reply.status === 413) throw new Fault("That is too much text. Give a summary instead.");
  const fault = await reply.json().catch(() => ({ detail: `The server said ${reply.status}.` }));
  throw new Fault(fault.detail, fault.matches);
}
