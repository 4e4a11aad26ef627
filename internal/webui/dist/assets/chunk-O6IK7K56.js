import{a as r}from"/assets/chunk-KICJFTUS.js";var e=r("critters");function i(t,n,o){return e.ask(t,n,o)}export{i as a};
