import{d as n}from"/assets/chunk-WOJARISY.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
