import{c as t}from"/assets/chunk-LCWDLKF2.js";var n=t(null),e=t("");export{n as a,e as b};
