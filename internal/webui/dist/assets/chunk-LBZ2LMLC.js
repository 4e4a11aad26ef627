import{e as o}from"/assets/chunk-7F5X4HFE.js";import{D as r}from"/assets/chunk-D4PDMAKR.js";function t(n){r(()=>o(n))}export{t as a};
