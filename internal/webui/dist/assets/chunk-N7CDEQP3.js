import{i as t}from"/assets/chunk-4NNB56DW.js";var o=t(null),e=t("");export{o as a,e as b};
