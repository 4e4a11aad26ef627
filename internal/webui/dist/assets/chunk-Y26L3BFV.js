import{e as o}from"/assets/chunk-KIMOJ4Q5.js";import{D as r}from"/assets/chunk-WOJARISY.js";function t(n){r(()=>o(n))}export{t as a};
