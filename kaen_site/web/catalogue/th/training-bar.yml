Start training: เริ่มเทรน
Stop training: หยุดเทรน
Getting ready to train…: กำลังโหลดโปรแกรมสำหรับเทรน…
Nothing has arrived for a while. Wait, or stop and start again.: การดาวน์โหลดค้างอยู่ รออีกสักครู่ หรือกดหยุดแล้วเริ่มใหม่
The site has changed since you opened this page. Reload it to train.: เว็บไซต์อัปเดตไปแล้วหลังจากที่คุณเปิดหน้านี้ ให้โหลดหน้าใหม่ก่อนเทรน
Training was stopped.: หยุดเทรนแล้ว
The program could not be downloaded. Check your connection and try again.: ดาวน์โหลดโปรแกรมไม่สำเร็จ ตรวจการเชื่อมต่อแล้วลองอีกครั้ง
Training broke off unexpectedly. Try again, or reload the page.: การเทรนหยุดกะทันหัน ลองอีกครั้งหรือโหลดหน้านี้ใหม่
The first run downloads about {} MB. Training runs on your own device.: ครั้งแรกต้องดาวน์โหลดราว {} MB แล้วจะเทรนในเครื่องของคุณเอง
Open this page on the site to train here.: เปิดหน้านี้บนเว็บไซต์เพื่อเทรนในเบราว์เซอร์
Loss while training: loss
step {} of {}: ก้าวที่ {} จาก {}
