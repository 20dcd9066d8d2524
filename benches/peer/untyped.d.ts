// Lets the drivers' types be checked without installing the peer, or Node's types.

declare module "node:fs";
declare module "node:module";
declare module "ws";
declare const process: { argv: string[] };
