import{a as o}from"/assets/chunk-VV3ZBCXI.js";import{a as r}from"/assets/chunk-U44WLBHJ.js";var m=o(r);export{m as a};
