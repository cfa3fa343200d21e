@echo off
rem Double-click to play, on Windows. This finds a Python; packaging\launch.py does the rest.
setlocal DisableDelayedExpansion
title Starting Opoly
set "LAUNCH=%~dp0packaging\launch.py"
if not exist "%LAUNCH%" goto still_zipped

rem Each is tried, because a "python" on Windows may only be a link to the Store.
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON="
call :try py -3.13
call :try py -3
call :try python
call :try python3
if defined PYTHON goto found

echo Opoly needs Python 3.11 or later, which is free.
echo Install it from the Microsoft Store or from https://www.python.org/downloads/
echo and then double-click Opoly.bat again.
goto give_up

:try
if defined PYTHON exit /b
call %* -c "%CHECK%" <nul >nul 2>nul
if "%ERRORLEVEL%"=="0" set "PYTHON=%*"
exit /b

:still_zipped
echo Opoly.bat must stay in Opoly's folder.
echo Right-click the zip that you downloaded, choose "Extract All", and double-click Opoly.bat in the new folder.
goto give_up

:found
%PYTHON% -I "%LAUNCH%" %*
set "STATUS=%ERRORLEVEL%"
if "%STATUS%"=="0" exit /b 0
rem A command was typed, so its window stays open anyway. A dropped file was not.
if not "%~1"=="" if not exist "%~1" exit /b %STATUS%

:give_up
echo.
pause
exit /b 1
