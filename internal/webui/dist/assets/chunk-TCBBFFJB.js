function n(e){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([`${JSON.stringify(e)}
`],{type:"application/json"})),o.download=`${e.game}-${e.options.surface}-${e.options.size}.json`,o.click(),URL.revokeObjectURL(o.href)}export{n as a};
