import{e as o}from"/assets/chunk-D32OASDA.js";import{D as r}from"/assets/chunk-C6S5UPKG.js";function t(n){r(()=>o(n))}export{t as a};
