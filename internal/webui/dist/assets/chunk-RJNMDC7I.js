import{a}from"/assets/chunk-AL5XBUTI.js";import{b as t}from"/assets/chunk-SRWJSWD6.js";function n({game:o,options:e},i,r){a(`${[o,e.surface,e.size].filter(Boolean).join("-")}.${i}`,r)}function d(o){n(o,"json",new Blob([`${JSON.stringify(o)}
`],{type:"application/json"}))}async function p(o,e,i){n(e,o,new Blob([await t.write(e,o,i)],{type:"application/octet-stream"}))}export{d as a,p as b};
