import{d as n}from"/assets/chunk-C6S5UPKG.js";var e=n({inSight:!1,fail:()=>{}});export{e as a};
