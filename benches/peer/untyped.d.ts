// Lets the drivers' types be checked without installing the peers, or Node's types.

declare module "@colyseus/core";
declare module "@colyseus/schema";
declare module "@colyseus/ws-transport";
declare module "node:fs";
declare module "node:module";
declare module "ws";
declare const process: { argv: string[] };
