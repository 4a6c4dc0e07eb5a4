The list is larger than {} MB. Use a part of it.: รายการนี้ใหญ่เกิน {} MB ให้ตัดมาใช้เพียงบางส่วน
The list is empty. Paste some words, choose a file, or start from the names.: ยังไม่มีคำในรายการ ให้วางคำลงในช่อง เลือกไฟล์ หรือกด “ใช้ชื่อไทย”
'The list has too few different words: {0}. It needs {1} or more, one on each line.': รายการนี้มีคำที่ไม่ซ้ำกันเพียง {0} คำ ต้องมีอย่างน้อย {1} คำ บรรทัดละคำ
'The list has too many different letters for this small model: {}.': รายการนี้มีตัวอักษรต่างกันถึง {} ตัว ซึ่งมากเกินไปสำหรับโมเดลเล็ก ๆ นี้
This is not UTF-8 text. Save the file as plain UTF-8 text and choose it again.: ไฟล์นี้ไม่ใช่ข้อความแบบ UTF-8 ให้บันทึกใหม่เป็นข้อความล้วนแบบ UTF-8 แล้วเลือกอีกครั้ง
This line has several columns or words. Keep one word on each line.: บรรทัดนี้มีหลายคอลัมน์หรือหลายคำ ให้เหลือบรรทัดละคำเดียว
The sign “{}” is no part of a word. Keep only the word, or delete the line.: “{}” ไม่ใช่ตัวอักษรของคำ ให้เหลือไว้แต่คำ หรือลบบรรทัดนี้
This looks like a title. Delete it, or if it is a word, move it further down.: บรรทัดนี้ดูเหมือนหัวเรื่อง ให้ลบออก แต่ถ้าเป็นคำในรายการจริง ให้ย้ายลงไปข้างล่าง
The file could not be read. Choose it again.: อ่านไฟล์ไม่ได้ ลองเลือกอีกครั้ง
The names could not be downloaded. Check your connection and try again.: ดาวน์โหลดรายชื่อไม่สำเร็จ ตรวจการเชื่อมต่อแล้วลองอีกครั้ง
'The network beats counting pairs of letters: it has learned how your words go.': โครงข่ายชนะการนับคู่ตัวอักษร แสดงว่าจับแบบแผนของคำในรายการได้แล้ว
The network does not clearly beat counting pairs of letters. Find more words.: โครงข่ายยังไม่ชนะการนับคู่ตัวอักษรอย่างชัดเจน ลองหาคำมาเพิ่ม
With so few words the model memorizes, and this comparison is unsure. Find more.: เมื่อมีคำน้อยเท่านี้ โมเดลมักท่องจำ และผลเทียบนี้ก็ยังเชื่อไม่ได้ ลองหาคำมาเพิ่ม
'Line {0} of the list: “{1}”': บรรทัดที่ {0} “{1}”
The file “{}” is chosen. It is too long to show here.: เลือกไฟล์ “{}” แล้ว ไฟล์นี้ยาวเกินกว่าจะแสดงในช่อง แต่ใช้เทรนได้
Reading your list…: กำลังอ่านรายการ…
Learning your words…: กำลังเทรน ลองดูว่าคำที่แต่งค่อย ๆ เปลี่ยนไปอย่างไร
'Different words: {0} · Repeats dropped: {1} · Letters: {2}': คำที่ไม่ซ้ำ {0} คำ · ตัดคำซ้ำออก {1} คำ · ตัวอักษรที่พบ {2}
'Loss on the test words: {0} (bigram: {1})': loss ของชุดทดสอบ {0} (bigram ได้ {1})
already in your list: มีในรายการ
training step: ก้าว
words held back: dev set
words trained on: ชุดเทรน
counting pairs (bigram): bigram
Open this page with JavaScript on to train here.: เปิดหน้านี้ในเบราว์เซอร์ที่เปิด JavaScript ไว้เพื่อเทรนด้วยคำของคุณ
Your words, one on each line: คำของคุณ บรรทัดละคำ
Start from names: ใช้ชื่อไทย
Choose a text file: เลือกไฟล์
Words that the model made up: คำที่โมเดลแต่ง
Show other words: ดูคำอื่น
