function u(e){return e.flatMap((r,n)=>{if(r||e[n-1]===!1)return[];let t=e.indexOf(!0,n);return[{from:n,length:(t<0?e.length:t)-n}]})}export{u as a};
