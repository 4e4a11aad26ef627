var a={analyse:{en:"Analyse","zh-Hans":"复盘","zh-Hant":"覆盤"},notOpened:{en:"The analysis could not be opened. {cause}","zh-Hans":"无法打开复盘。{cause}","zh-Hant":"無法開啟覆盤。{cause}"}};export{a};
