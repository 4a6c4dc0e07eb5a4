The list is larger than {} MB. Use a part of it.: Liste {} MB sınırını aşıyor. Bir bölümünü kullan.
The list is empty. Paste some words, choose a file, or start from the names.: Liste boş. Sözcüklerini yapıştır, bir dosya seç ya da Türkçe isimlerle başla.
'The list has too few different words: {0}. It needs {1} or more, one on each line.': Listede yalnızca {0} farklı sözcük var. Her satırda bir tane olmak üzere en az {1} sözcük gerekir.
'The list has too many different letters for this small model: {}.': Listede {} farklı harf var. Bu küçük model için çok fazla.
This is not UTF-8 text. Save the file as plain UTF-8 text and choose it again.: Bu, UTF-8 metin değil. Dosyayı UTF-8 düz metin olarak kaydedip yeniden seç.
This line has several columns or words. Keep one word on each line.: Bu satırda birkaç sütun ya da sözcük var. Her satırda tek sözcük bırak.
The sign “{}” is no part of a word. Keep only the word, or delete the line.: “{}” bir harf değil. Yalnızca sözcüğü bırak ya da satırı sil.
This looks like a title. Delete it, or if it is a word, move it further down.: Bu satır başlığa benziyor. Onu sil; listenin bir sözcüğüyse aşağıya taşı.
The file could not be read. Choose it again.: Dosya okunamadı. Yeniden seç.
The names could not be downloaded. Check your connection and try again.: İsimler indirilemedi. Bağlantını kontrol edip yeniden dene.
'The network beats counting pairs of letters: it has learned how your words go.': 'Ağ, harf çiftlerini sayan yöntemi geçti: Sözcüklerinin kalıbını öğrenmiş.'
The network does not clearly beat counting pairs of letters. Find more words.: Ağ, harf çiftlerini sayan yöntemi açık farkla geçemedi. Daha çok sözcük bul.
With so few words the model memorizes, and this comparison is unsure. Find more.: Sözcük bu kadar azken model ezberler, bu karşılaştırmaya da güvenilmez. Daha çok sözcük bul.
'Line {0} of the list: “{1}”': '{0}. satır: “{1}”'
The file “{}” is chosen. It is too long to show here.: “{}” dosyası seçildi. Burada gösterilemeyecek kadar uzun, ama eğitimde kullanılacak.
Reading your list…: Liste okunuyor…
Learning your words…: Model eğitiliyor. Uydurduğu sözcüklerin nasıl değiştiğini izle.
'Different words: {0} · Repeats dropped: {1} · Letters: {2}': 'Farklı sözcük: {0} · Atılan tekrar: {1} · Harfler: {2}'
'Loss on the test words: {0} (bigram: {1})': 'Test kaybı: {0} (bigram: {1})'
already in your list: listede var
training step: adım
words held back: doğrulama
words trained on: eğitim
counting pairs (bigram): bigram
Open this page with JavaScript on to train here.: Kendi sözcüklerinle eğitmek için bu sayfayı JavaScript'i açık bir tarayıcıda aç.
Your words, one on each line: Sözcüklerin (her satıra bir tane)
Start from names: Türkçe isimleri al
Choose a text file: Dosya seç
Words that the model made up: Modelin uydurduğu sözcükler
Show other words: Başka sözcükler göster
