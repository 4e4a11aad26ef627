import{d as n}from"/assets/chunk-Z4TZIK6C.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
