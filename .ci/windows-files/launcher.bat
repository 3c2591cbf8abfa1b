@echo off
title karutaprint
if not exist "%~dp0python\python.exe" goto still_zipped
echo karutaprint を起動しています。はじめての起動には、少し時間がかかります。
echo Starting karutaprint. The first time takes a little longer.
echo.
"%~dp0python\python.exe" -m karutaprint app %*
set status=%errorlevel%
rem The window stays open after an error, so that it can be read. 130 is Ctrl+C.
if not %status%==0 if not %status%==130 pause
exit /b %status%

:still_zipped
echo 同じ場所に python のフォルダーがないため、起動できません。
echo zip ファイルを右クリックして「すべて展開」を選び、展開先にあるこのファイルを開いてください。
echo.
echo The python folder is not beside this file.
echo Right-click the zip file, choose Extract All, and open this file in the new folder.
pause
exit /b 1
