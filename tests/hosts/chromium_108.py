"""One window of Qt WebEngine, to be driven through its debugging port."""

from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

application = QApplication(["chromium-108"])
view = QWebEngineView()
view.resize(1366, 768)
view.load(QUrl("about:blank"))
view.show()
application.exec()
