import{i as t,n as o}from"/assets/chunk-RPU65GI5.js";var n=o(null);function l(u,e){let r=n.value?.layout===u?n.value.over:null;return t(()=>r?.(e)??e,[r,e])}var m=o(0);export{n as a,l as b,m as c};
