import{e as o}from"/assets/chunk-23BUQH76.js";import{D as r}from"/assets/chunk-VVQ45RHU.js";function t(n){r(()=>o(n))}export{t as a};
