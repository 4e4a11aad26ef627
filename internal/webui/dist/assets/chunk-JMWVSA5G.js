import{e as o}from"/assets/chunk-DMJPDZRV.js";import{D as r}from"/assets/chunk-RPU65GI5.js";function t(n){r(()=>o(n))}export{t as a};
