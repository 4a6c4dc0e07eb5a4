Run: รัน
Stop: หยุด
Edit: แก้โค้ด
Reset: คืนค่าเดิม
Python code. Ctrl+Enter runs it.: โค้ด Python กด Ctrl+Enter เพื่อรัน
Loading Python…: กำลังโหลด Python…
Running…: กำลังรัน…
Finished: รันเสร็จแล้ว
The code raised an error: โค้ดมีข้อผิดพลาด
Stopped: หยุดแล้ว
"Stopped: too much output": หยุดแล้ว เพราะผลลัพธ์ยาวเกินไป
Python stopped unexpectedly. Run again.: Python หยุดทำงานกะทันหัน ลองรันอีกครั้ง
Python could not be loaded. Check your connection and run again.: โหลด Python ไม่สำเร็จ ตรวจการเชื่อมต่อแล้วรันอีกครั้ง
Bring back my edit: เรียกโค้ดที่แก้ไว้กลับมา
Indent: เพิ่มการเยื้อง
Unindent: ลดการเยื้อง
Undo: เลิกทำ
Redo: ทำซ้ำ
Loading the editor…: กำลังโหลดช่องแก้โค้ด…
The editor could not be loaded. Check your connection and press Edit.: โหลดช่องแก้โค้ดไม่สำเร็จ ตรวจการเชื่อมต่อแล้วกด “แก้โค้ด” อีกครั้ง
The lesson's code has changed since your edit. Reset shows the new code.: โค้ดในบทเรียนเปลี่ยนไปหลังจากที่คุณแก้ไว้ กด “คืนค่าเดิม” เพื่อดูโค้ดใหม่
"The first edit or run downloads Python: about {} MB.": "เมื่อแก้โค้ดหรือรันครั้งแรก จะดาวน์โหลด Python ราว {} MB"
The download has stalled. Wait, or press Stop and try again.: การดาวน์โหลดค้างอยู่ รออีกสักครู่ หรือกด “หยุด” แล้วลองใหม่
The site has changed since you opened this page. Reload it; your edits are kept.: เว็บไซต์อัปเดตไปแล้วหลังจากที่คุณเปิดหน้านี้ โหลดหน้าใหม่ได้เลย โค้ดที่แก้ไว้จะไม่หาย
"Python in this page has NumPy and kaen_nn, but not {}. For other packages, download the notebook at the end of the page.": "Python ในหน้านี้มี NumPy กับ kaen_nn แต่ไม่มี {} ถ้าต้องใช้แพ็กเกจอื่น ให้ดาวน์โหลด notebook ที่ท้ายหน้า"
The interactive part did not load. Check your connection and reload.: โหลดส่วนโต้ตอบไม่สำเร็จ ตรวจการเชื่อมต่อแล้วโหลดหน้าใหม่
Reload the page: โหลดหน้าใหม่
A notebook opens in JupyterLab or VS Code, or in Google Colab with nothing to install.: เปิด notebook ได้ด้วย JupyterLab หรือ VS Code ถ้าไม่อยากติดตั้งอะไร ให้อัปโหลดไฟล์ไปที่ Google Colab
"In code, a decimal number takes a point and not a comma.": "ทศนิยมในโค้ดต้องเขียนด้วยจุด เช่น 0.1 ให้เปลี่ยนจุลภาคในตัวเลขเป็นจุด"
