import{e as o}from"/assets/chunk-4JYQKKIX.js";import{D as r}from"/assets/chunk-Z4TZIK6C.js";function t(n){r(()=>o(n))}export{t as a};
