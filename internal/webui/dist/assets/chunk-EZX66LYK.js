import{d as n}from"/assets/chunk-D4PDMAKR.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
