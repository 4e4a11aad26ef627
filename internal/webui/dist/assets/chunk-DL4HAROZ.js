import{d as n}from"/assets/chunk-6SDSHTIP.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
