var e={offered:[5,7,9],usual:9};export{e as a};
