@echo off
rem Set up what is missing, start the server and open the browser. Flags go to `chiche serve`.
setlocal
pushd "%~dp0"

rem The launcher picks the newest Python. A bare `python` may be only a link to the Store.
set "python=py -3"
%python% -c "" >nul 2>nul || set "python=python"
%python% -c "" >nul 2>nul || goto no_python

%python% tools\set_up.py play || goto failed
.venv\Scripts\python.exe -m chiche serve --reuse %* || goto failed
popd
exit /b 0

:no_python
echo Chiche needs Python 3.11 or newer, and found none. Get it from python.org. >&2
:failed
popd
rem After a double click, the window would close before anyone could read why.
pause
exit /b 1
