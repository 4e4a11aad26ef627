import{a as r}from"/assets/chunk-SRWJSWD6.js";var e=r("critters");function i(t,n,o){return e.ask(t,n,o)}export{i as a};
