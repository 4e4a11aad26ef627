import{a as r}from"/assets/chunk-52N7QEFZ.js";import{a as o}from"/assets/chunk-VV3ZBCXI.js";var m=o(r);export{m as a};
