Run: Çalıştır
Stop: Durdur
Edit: Düzenle
Reset: Sıfırla
Python code. Ctrl+Enter runs it.: Python kodu. Çalıştırmak için Ctrl+Enter tuşlarına bas.
Loading Python…: Python yükleniyor…
Running…: Çalışıyor…
Finished: Bitti
The code raised an error: Kod hata verdi
Stopped: Durduruldu
"Stopped: too much output": "Durduruldu: çıktı çok uzun"
Python stopped unexpectedly. Run again.: Python beklenmedik biçimde durdu. Yeniden çalıştır.
Python could not be loaded. Check your connection and run again.: Python yüklenemedi. Bağlantını kontrol edip yeniden çalıştır.
Bring back my edit: Yazdığımı geri getir
Indent: Girintiyi artır
Unindent: Girintiyi azalt
Undo: Geri al
Redo: Yinele
Loading the editor…: Düzenleyici yükleniyor…
The editor could not be loaded. Check your connection and press Edit.: Düzenleyici yüklenemedi. Bağlantını kontrol edip Düzenle düğmesine bas.
The lesson's code has changed since your edit. Reset shows the new code.: Sen düzenledikten sonra dersteki kod değişti. Yeni kodu görmek için Sıfırla düğmesine bas.
"The first edit or run downloads Python: about {} MB.": "İlk düzenlemede ya da çalıştırmada Python indirilir: yaklaşık {} MB."
The download has stalled. Wait, or press Stop and try again.: İndirme ilerlemiyor. Biraz bekle ya da Durdur düğmesine basıp yeniden dene.
The site has changed since you opened this page. Reload it; your edits are kept.: Sen bu sayfayı açtıktan sonra site güncellendi. Sayfayı yenile; yazdıkların silinmez.
"Python in this page has NumPy and kaen_nn, but not {}. For other packages, download the notebook at the end of the page.": "Bu sayfadaki Python'da NumPy ve kaen_nn var, ama {} yok. Başka paketler için sayfanın sonundaki not defterini indir."
The interactive part did not load. Check your connection and reload.: Etkileşimli bölüm yüklenemedi. Bağlantını kontrol edip sayfayı yenile.
Reload the page: Sayfayı yenile
A notebook opens in JupyterLab or VS Code, or in Google Colab with nothing to install.: Not defterini JupyterLab ya da VS Code ile açabilirsin. Bir şey kurmak istemiyorsan dosyayı Google Colab'e yükle.
"In code, a decimal number takes a point and not a comma.": "Kodda ondalık ayırıcı noktadır. Sayının içindeki virgülü noktaya çevir."
