import{d as n}from"/assets/chunk-HXXYURQ7.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
