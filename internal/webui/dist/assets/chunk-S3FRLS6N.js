import{a as n}from"/assets/chunk-MLZXWSVT.js";import{f as e,i as r}from"/assets/chunk-RPU65GI5.js";function a(s){let o=r(()=>new n(s),[]);return e(()=>()=>o.cancel(),[]),o}export{a};
