Start training: Eğitimi başlat
Stop training: Eğitimi durdur
Getting ready to train…: Eğitim programı yükleniyor…
Nothing has arrived for a while. Wait, or stop and start again.: İndirme ilerlemiyor. Biraz bekle ya da durdurup yeniden başlat.
The site has changed since you opened this page. Reload it to train.: Sen bu sayfayı açtıktan sonra site güncellendi. Eğitmek için sayfayı yenile.
Training was stopped.: Eğitim durduruldu.
The program could not be downloaded. Check your connection and try again.: Program indirilemedi. Bağlantını kontrol edip yeniden dene.
Training broke off unexpectedly. Try again, or reload the page.: Eğitim beklenmedik biçimde kesildi. Yeniden dene ya da sayfayı yenile.
The first run downloads about {} MB. Training runs on your own device.: İlk seferde yaklaşık {} MB indirilir. Eğitim kendi cihazında çalışır.
Open this page on the site to train here.: Tarayıcıda eğitmek için bu sayfayı sitede aç.
Loss while training: Kayıp
step {} of {}: adım {} / {}
