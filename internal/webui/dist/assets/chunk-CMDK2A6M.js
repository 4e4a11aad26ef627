import{e as o}from"/assets/chunk-ABHB4UFH.js";import{D as r}from"/assets/chunk-6SDSHTIP.js";function t(n){r(()=>o(n))}export{t as a};
