// The reader and the planner. `editor/src/lib.rs` has their methods.
import { byId } from "#web/common/dom.js";
import { Refusal } from "./refusal.js";

/** @type {Worker | undefined} */
let engine;

/** The first call must be `load`. @type {(method: string, ...args: unknown[]) => Promise<any>} */
export const desk = (method, ...args) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => ("refused" in data ? reject(new Refusal(data.refused)) : resolve(data.answer));
    engine ??= new Worker(byId("script").dataset.engine ?? "", { type: "module" });
    engine.onerror = () => reject(new Refusal("The page did not load whole. Reload it."));
    engine.postMessage({ method, args }, [port2]);
  });
