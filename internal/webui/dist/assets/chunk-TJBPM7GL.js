var r={PageUp:1,PageDown:-1};export{r as a};
