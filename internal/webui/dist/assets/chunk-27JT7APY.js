import{d as n}from"/assets/chunk-VVQ45RHU.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
